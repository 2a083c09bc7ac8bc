export { FavouritesScreen as default } from '@/components/catalog/favourites/favourites-screen';
