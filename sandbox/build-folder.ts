export const BUILD_FOLDER = "sandbox/build";
