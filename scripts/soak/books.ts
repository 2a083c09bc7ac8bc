import { lineTotal, serviceFee, type PricedLine } from '@/lib/domain/money';
import type { AnswerOf } from '@/lib/market/areas';
import { runSql } from '@/lib/storage/postgres/testing/cluster';

type Line = PricedLine & { listingId: string };

/** What the traders have been told has happened, to hold against the shop's own figures. */
export class Books {
  readonly stock = new Map<string, number>();
  readonly orderIds = new Set<string>();
  readonly question = 'Is this still for sale?';
  questions = 0;
  cancellations = 0;
  private sold = 0;
  private fees = 0;

  buy(orderId: string, lines: Line[]): void {
    this.orderIds.add(orderId);
    this.enter(lines, 1);
  }

  cancel(lines: Line[]): void {
    this.cancellations += 1;
    this.enter(lines, -1);
  }

  private enter(lines: Line[], sign: 1 | -1): void {
    for (const line of lines) {
      this.stock.set(
        line.listingId,
        (this.stock.get(line.listingId) ?? NaN) - sign * line.quantity,
      );
      this.sold += sign * lineTotal(line);
      this.fees += sign * serviceFee(lineTotal(line));
    }
  }

  /** Each figure as the traders have it, and as the shop has it. */
  async compare(
    url: string,
    money: AnswerOf<'admin.getMoney'>,
  ): Promise<Record<string, [ours: number, theirs: number]>> {
    const listings = await runSql<{ id: string; stock: string }>(
      url,
      'select id, stock from listings',
    );
    const orders = await runSql<{ id: string }>(url, 'select id from orders');
    const questions = await runSql(
      url,
      `select id from messages where content = '${this.question}'`,
    );
    return {
      Listings: [this.stock.size, listings.length],
      'Listings with the right stock': [
        this.stock.size,
        listings.filter(({ id, stock }) => this.stock.get(id) === Number(stock)).length,
      ],
      Orders: [this.orderIds.size, orders.length],
      'Orders that a buyer was told of': [
        this.orderIds.size,
        orders.filter(({ id }) => this.orderIds.has(id)).length,
      ],
      Messages: [this.questions, questions.length],
      'Fees, in öre': [this.fees, money.fees],
      'Sellers’ shares, in öre': [this.sold - this.fees, money.held + money.due + money.paid],
      'Taken and not paid out, in öre': [this.sold - money.paid, money.atProvider],
      'Owed to buyers, in öre': [0, money.owedToBuyers],
    };
  }
}
