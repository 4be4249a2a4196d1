// C's own strtod would bring 128-bit floating point into the download, and the browser has one
// already. This one reads all of the text or none of it, which is what base/ asks of it.
#include <emscripten.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

EM_JS(double, browser_number, (const char *text), { return Number(UTF8ToString(text)); })

double strtod(const char *restrict text, char **restrict end) {
    double number = browser_number(text);
    *end = (char *)text + (isnan(number) ? 0 : strlen(text));
    return isnan(number) ? 0 : number;
}
