"""axe-core's audit of a page."""

from tests.support.charts import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_GRAVE_FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`)"""


async def grave_faults(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text() + ";0")
    return await page.evaluate(_GRAVE_FAULTS)
