from playwright.async_api import expect


async def test_the_last_member_and_an_invitee_are_told_that_the_group_ends(site, player):
    ana, invitee, ben = await player(), await player(), await site.post("/api/guests")
    group = await site.post("/api/groups", ben["token"], title="Office", name="Ben")
    await ana.join("Ana", group["url"])
    await invitee.page.goto(group["url"])
    await invitee.sees("You are invited")
    await ana.press("Leave the group")
    await ana.sees("You can come back with its link")
    await ana.press("Cancel")

    await site.post(f"/api/groups/{group['id']}/leave", ben["token"])
    await ana.press("Leave the group")
    await ana.sees("the group ends and its link stops working")
    await ana.press("Leave")
    await ana.sees("The daily challenge")
    await invitee.looks_again()
    await invitee.sees("Its last member may have left.")
    await expect(invitee.button("Join")).to_be_hidden()
    await expect(invitee.page.locator("#connection")).to_be_hidden()
