import { useNavigate } from '@/components/ui/navigation/use-navigate';
import { loginPath } from '@/lib/routing/routes';
import { useSession } from '@/stores/session/tokens';
import { currentAddress } from '@/stores/shell/address-bar';
import { keepHiddenSearch } from '@/stores/shell/kept-search';
import { showFailure } from '@/stores/shell/notices';

/** Runs the action for a member. A guest is sent to sign in, and then back to this page. */
export function useMembersOnly(): (action: () => unknown) => void {
  const navigate = useNavigate();
  return (action) => {
    if (useSession.getState().token) return void Promise.resolve(action()).catch(showFailure);
    keepHiddenSearch();
    navigate(loginPath(currentAddress()));
  };
}
