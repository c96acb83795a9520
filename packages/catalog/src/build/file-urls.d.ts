/** Any file that a screen ships as it is. */
declare module '*?url' {
  const url: string;
  export default url;
}
