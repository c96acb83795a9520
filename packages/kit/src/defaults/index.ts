export { defaultAccent, defaultCover } from './look';
export { completeMessages, ownMessages } from './messages';
