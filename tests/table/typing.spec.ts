// A card's element is replaced whenever its message changes, perhaps under someone's fingers.
import { expect, test } from "./driver";
import { flip } from "./house/switches";
import { api, bringIn, button, cardOf, nextDice, VINNIE } from "./play";

/** A failed roll, with the GM's focus in the field for its cost. */
async function offeringACost(table) {
  const hero = await bringIn(table, "heroes", VINNIE, "Player 1");
  await nextDice(table, -4);
  const card = await api(table.player1, "roll", hero, "nerve", { difficulty: 4 });
  const field = cardOf(table.gm, card).getByLabel("A serious cost");
  await table.settled();
  await field.focus();
  return { card, field };
}

// A house rule's code is awaited, so its cards take longer to draw.
for (const [how, rule] of [["in the plain game"], ["under a house rule @preview", "Weapon and armor ratings"]]) {
  test(`no letter is lost from a card that is replaced while someone types on it, ${how}`, async ({ openTable }) => {
    const table = await openTable();
    const { gm, player1 } = table;
    if (rule) await flip(table, rule);
    const { card, field } = await offeringACost(table);
    await nextDice(table, -4);
    await button(cardOf(player1, card), "Reroll").click();
    await table.settled();
    await expect(field).toBeFocused();

    const stop = await gm.page.evaluateHandle((card) => {
      let going = true;
      const touch = (count) =>
        going &&
        game.messages
          .get(card)
          .update({ "flags.world.count": count })
          .then(() => touch(count + 1));
      void touch(0);
      return () => {
        going = false;
      };
    }, card);
    const cost = "The night watchman sees your face, and remembers it.";
    await gm.page.keyboard.type(cost, { delay: 5 });
    await stop.evaluate((now) => now());
    await table.settled();
    await expect(field).toHaveValue(cost);
  });
}

test("a letter typed while a card's replacement is being drawn is on the replacement", async ({ openTable }) => {
  const { card, field } = await offeringACost(await openTable());
  await field.fill("An alar");
  const old = await field.elementHandle();
  await old.evaluate(async (input, card) => {
    // The template calls this helper after the draft has been read, which is too brief a moment for a real key press.
    const { localize } = Handlebars.helpers;
    Handlebars.registerHelper("localize", (key, ...rest) => {
      if (key === "FM.Card.suggestions" && input.value === "An alar") {
        input.value += "m";
        input.dispatchEvent(new Event("input", { bubbles: true }));
      }
      return localize(key, ...rest);
    });
    await game.messages.get(card).update({ "flags.world.count": 1 });
  }, card);
  await expect.poll(() => old.evaluate((input) => input.isConnected)).toBe(false);
  expect(await field.inputValue()).toBe("An alarm");
});

test("another copy of a card does not take the focus from someone who has moved on @preview", async ({ openTable }) => {
  const table = await openTable();
  const { card } = await offeringACost(table);
  const chatBox = table.gm.page.getByLabel("Chat message", { exact: true });
  // All in the page, so that both changes fall within the second for which a replacement is awaited.
  await chatBox.evaluate(async (box, card) => {
    const message = game.messages.get(card);
    document.body.prepend(await message.renderHTML());
    await new Promise((resolve) => setTimeout(resolve));
    box.focus();
    await message.update({ "flags.world.count": 1 });
  }, card);
  await table.settled();
  await expect(chatBox).toBeFocused();
});
