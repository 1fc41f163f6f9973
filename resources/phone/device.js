// What kind of phone this is, and how it reaches the table, so that help can fit the case.

/** Through the host's address on the internet, and so not by their Wi-Fi. */
export const isFarAway = location.protocol === "https:";

const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent); // an iPad calls itself a Mac

export const maker = isApple ? "Apple" : /Android/.test(navigator.userAgent) ? "Android" : "Other";
