export { answerCase } from './cases';
export { placeOrder } from './checkout';
export { getOrder, listOrders } from './orders';
export { correctTracking, moveParcel, reviewParcel, shipParcels } from './parcels';
export { refundParcel } from './refunds';
export { exportSales, getSale, getSales, listSaleIds, listSales } from './sales';
