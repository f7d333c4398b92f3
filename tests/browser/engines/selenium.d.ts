// Selenium's types name this module by a path that only `require` can resolve.
declare module 'selenium-webdriver/remote/index.js' {
  export * from 'selenium-webdriver/remote';
}
