#include "libraries.h"

#include <stdio.h>

int main(void) {
#define CONSTANT(name) printf("%s %lld\n", #name, (long long)(name));
#include "list.h"
}
