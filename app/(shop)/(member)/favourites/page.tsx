export { FavouritesScreen as default } from '@/components/favourites/favourites-screen';
