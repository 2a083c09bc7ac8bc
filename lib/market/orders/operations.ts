export { answerCase } from './cases';
export { placeOrder } from './checkout';
export { getOrder, listOrders } from './orders';
export { correctTracking, moveParcel, shipParcels } from './parcels';
export { refundParcel } from './refunds';
export { exportSales, getSale, getSales, listSaleIds, listSales } from './sales';
export { answerReview, reviewParcel } from './reviews';
