import { expect, test } from "vitest";
import { model, racer, room } from "../../net/room_model.fixture";
import { sidesOf, waitText } from "./sides";

test("a shared board is one racer, which is the viewer for their own team", () => {
  const racers = [
    racer("Ana", { team: 1, drops: 1 }),
    racer("Ben", { team: 1, drops: 2, status: "gave-up", online: false }),
    racer("Cy", { team: 2, status: "gave-up" }),
    racer("Di", { team: 2 }),
  ];
  const sides = sidesOf(model(racers, { you: "Ben", room: room({ options: { teams: "shared" } }) }), 0);
  expect(Object.keys(sides.racers)).toEqual(["Ben", "Di"]);
  expect(sides.racers.Ben).toMatchObject({
    name: "Team 1: Ana, Ben",
    status: "solving",
    online: true,
    drops: 3,
  });
});

test("racers of scored teams keep their own cards", () => {
  const race = model([racer("Ana", { team: 2 })], { room: room({ options: { teams: "scored" } }) });
  expect(sidesOf(race, 0).racers.Ana.name).toBe("Ana · Team 2");
});

test("someone who has yet to start says when, and is told who is ahead", () => {
  const racers = [racer("Kim", { decided: 3 }), racer("Pat", { starts_at: 10_000 })];
  const race = model(racers, { you: "Pat", drawing: null });
  const notesAt = (now: number) => Object.values(sidesOf(race, now).racers).map(({ note }) => note);
  expect(notesAt(9999)).toEqual(["19%", "Starts at 0:10"]);
  expect(notesAt(10_000)).toEqual(["19%", "0%"]);
  expect(waitText(race, 5000)).toBe("Kim is already solving. You start at 0:10 on the clock.");
  expect(waitText({ ...race, you: null }, 5000)).toBe("The chart appears when all have started.");
  expect(waitText(model([racer("Kim")], { drawing: null }), 5000)).toBe("");
});
