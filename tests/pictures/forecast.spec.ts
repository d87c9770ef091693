import { expect, test } from "../table/driver";
import { bringIn, DEZ, KIT, useTool, VINNIE } from "../table/play";
import { shoot } from "./camera";

test("forecast", async ({ openTable }) => {
  const table = await openTable();
  const { gm } = table;
  const forecast = gm.page.locator(".fm-forecast");
  const finished = () => expect(forecast.locator("[aria-busy=false] strong")).toBeVisible({ timeout: 20_000 });
  await useTool(gm, "Forecast the fight");
  await shoot(gm, "forecast-empty", forecast);

  for (const name of [VINNIE, KIT, DEZ, "Ossie Kowal"]) await gm.dropActor("heroes", name);
  for (const name of ["Dr. Voss", "Gunmen", "The Brass Sentinel"]) await gm.dropActor("opposition", name);
  await bringIn(table, "opposition", "The Hum");
  await finished();
  await shoot(gm, "forecast", forecast);

  for (const name of ["Ankhesen-tawy", "Liang Jingxu", "Opal Sunderland", "Cordelia Ashcombe-Reyes"])
    await gm.dropActor("heroes", name);
  for (const name of ["Dock Toughs", "The Drowned Captain"]) await gm.dropActor("opposition", name);
  await forecast.getByRole("checkbox", { name: "The Hum" }).check();
  await forecast.getByLabel("Condition met").selectOption("In round 3");
  await table.settled();
  await finished();
  await shoot(gm, "forecast-crowded");
});
