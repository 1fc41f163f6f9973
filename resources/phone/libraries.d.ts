// The types of libraries.js, which the build makes and git ignores.

export * from "../../packaging/page-libraries.js";
