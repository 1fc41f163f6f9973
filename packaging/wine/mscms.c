/* Qt asks for the screen's colour profile with a call that Wine 10 lacks. These answer that there is none. */
#define FINDS_NOTHING(name) __declspec(dllexport) void *name(void) { return 0; }

FINDS_NOTHING(CloseColorProfile)
FINDS_NOTHING(GetColorProfileFromHandle)
FINDS_NOTHING(OpenColorProfileW)
FINDS_NOTHING(WcsCreateIccProfile)
