export { placeOrder } from './checkout';
export { getOrder, listOrders } from './orders';
export { moveParcel, reviewParcel } from './parcels';
export { exportSales, getSale, listSales } from './sales';
