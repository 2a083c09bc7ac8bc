import { create } from 'zustand';
import { toFailure, type Failure } from '@/lib/domain/failure';

interface NoticeState {
  notice: { text: string } | { failure: Failure } | null;
}

/** The one short message that floats over the page. A new one replaces it. */
export const useNotices = create<NoticeState>(() => ({ notice: null }));

export function showNotice(text: string): void {
  useNotices.setState({ notice: { text } });
}

export function showFailure(error: unknown): void {
  useNotices.setState({ notice: { failure: toFailure(error) } });
}

export function dismissNotice(): void {
  useNotices.setState({ notice: null });
}
