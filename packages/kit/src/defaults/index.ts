export { defaultAccent, defaultCover } from './look';
export { completeMessages } from './messages';
