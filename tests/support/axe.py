"""axe-core's audit of a page."""

from tests.support.charts import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_WCAG_FAULTS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`);
}"""


async def wcag_faults(page):
    """Against WCAG 2.2 AA, however slight."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text() + ";0")
    return await page.evaluate(_WCAG_FAULTS)
