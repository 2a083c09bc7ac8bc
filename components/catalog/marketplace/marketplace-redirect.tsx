'use client';

import { useEffect, type ReactNode } from 'react';
import { LoadingPage } from '@/components/ui/feedback/loaded';
import { useNavigate } from '@/components/ui/navigation/use-navigate';

export function MarketplaceRedirect(): ReactNode {
  const navigate = useNavigate();
  useEffect(() => navigate(`/products${location.search}`, 'replace'), [navigate]);
  return <LoadingPage />;
}
