export { placeOrder } from './checkout';
export { getOrder, listOrders } from './orders';
export { correctTracking, moveParcel, reviewParcel } from './parcels';
export { refundParcel } from './refunds';
export { exportSales, getSale, listSales } from './sales';
