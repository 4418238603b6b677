## In a browser

link-damaged = This link is cut short or changed after its # (“{ $code }”). Ask for it again.
notice-fetching = Fetching the coach: { $percent }%
notice-cannot-fetch = The coach could not be fetched. It will be tried again when you are online.
browser-full = this site's storage in the browser is full
browser-refuses = the browser lets this site store nothing
browser-no-clipboard = the browser does not allow it
browser-cannot-share = The browser could not share it. Copy the text instead.
browser-cannot-draw = This browser cannot draw the game, which needs WebGPU or WebGL2. Turn on its hardware acceleration, or try another browser.
browser-crashed = The game has stopped. Reload the page to go on from your last saved move.
