import { titled } from '../../../i18n/title';

export { BrandPage as default } from '../../../features/admin-brand/brand-page';

export const generateMetadata = titled('adminBrand.title');
