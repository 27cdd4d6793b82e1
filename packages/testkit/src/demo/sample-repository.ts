export const CART_PATH = "src/cart.js";
export const TEST_PATH = "test/cart.test.js";

export const FAULTY_LINES = `  const shipping = subtotal >= FREE_SHIPPING_FROM ? 0 : SHIPPING;
  return applyDiscount(subtotal + shipping, discountPercent);`;

export const FIXED_LINES = `  const goods = applyDiscount(subtotal, discountPercent);
  const shipping = subtotal >= FREE_SHIPPING_FROM ? 0 : SHIPPING;
  return goods + shipping;`;

/** A shop's cart in which one test of four fails. */
export const SAMPLE_FILES: Record<string, string> = {
  "README.md": "# Corner shop\n\nCart totals, in cents. Run the tests with `node --test`.\n",
  "package.json": `{
  "name": "corner-shop",
  "private": true,
  "type": "module",
  "scripts": { "test": "node --test" }
}
`,
  [CART_PATH]: `// All amounts are in cents.
const SHIPPING = 500;
const FREE_SHIPPING_FROM = 5000;

function applyDiscount(amount, percent) {
  return Math.round((amount * (100 - percent)) / 100);
}

export function total(items, discountPercent = 0) {
  if (items.length === 0) return 0;
  const subtotal = items.reduce((sum, item) => sum + item.price * item.quantity, 0);
${FAULTY_LINES}
}
`,
  [TEST_PATH]: `import assert from "node:assert/strict";
import { test } from "node:test";
import { total } from "../src/cart.js";

const mugs = (quantity) => [{ name: "Mug", price: 1000, quantity }];

test("an empty cart costs nothing", () => {
  assert.equal(total([]), 0);
});

test("a small order pays for shipping", () => {
  assert.equal(total(mugs(2)), 2500);
});

test("a large order ships free", () => {
  assert.equal(total(mugs(5)), 5000);
});

test("a discount does not apply to shipping", () => {
  assert.equal(total(mugs(2), 10), 2300);
});
`,
};
