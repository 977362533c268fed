/** Prices are in cents. */
export function total(items, coupon) {
  const subtotal = items.reduce((sum, item) => sum + item.price * item.quantity, 0);
  if (!coupon || coupon.expires < Date.now()) return subtotal;
  return subtotal - coupon.amount;
}
