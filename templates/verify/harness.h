// Reads calls from standard input, makes each one, and writes what happened as a line of JSON to
// the file that its argument names: the headers under test may print. It judges nothing.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_PARAMS = {{ MAX_PARAMS }}, SLOT = {{ SLOT }}, BUFFER = {{ BUFFER }}, MARGIN = {{ MARGIN }} };

extern void (*const shim_functions[])(const unsigned char (*)[SLOT], void *);
void print_constants(FILE *);
void print_layouts(FILE *);
void print_signatures(FILE *);

static FILE *report;

alignas(16) static unsigned char buffers[MAX_PARAMS][BUFFER], buffers_before[MAX_PARAMS][BUFFER];
alignas(16) static unsigned char slots[MAX_PARAMS][SLOT], answer[SLOT], success[SLOT], result[SLOT];

// What the stand-in does through each pointer, the first time that the awaited function is called.
static struct { int read_size, write_size; unsigned char bytes[BUFFER]; } actions[MAX_PARAMS];
static int awaited, call_count;
enum { EVERY_FUNCTION = -1, NO_FUNCTION = -2 };
// An endless loop of calls must not fill the disk.
enum { MAX_RECORDED_CALLS = 256 };

static int read_number(void) {
  int number;
  if (scanf("%d", &number) != 1) exit(0);
  return number;
}

static int read_bytes(unsigned char *bytes) {
  int size = read_number();
  getchar();
  if (fread(bytes, 1, size, stdin) != (size_t)size) exit(3);
  return size;
}

static void print_bytes(int position, const void *bytes, size_t size) {
  fputs(position ? ",\"" : "\"", report);
  for (size_t i = 0; i < size; i++) {
    fputc("0123456789abcdef"[((const unsigned char *)bytes)[i] >> 4], report);
    fputc("0123456789abcdef"[((const unsigned char *)bytes)[i] & 15], report);
  }
  fputc('"', report);
}

static void *record(int function, const char *sizes, const void *const *args) {
  if (call_count == MAX_RECORDED_CALLS) return success;
  int count = (int)strlen(sizes), is_awaited = function == awaited;
  fprintf(report, "%s{\"function\":%d,\"args\":[", call_count++ ? "," : "", function);
  for (int i = 0; i < count; i++) print_bytes(i, args[i], (unsigned char)sizes[i] - 1);
  fputs("],\"pointees\":[", report);
  for (int i = 0; i < count; i++) {
    int acts = is_awaited && (actions[i].read_size || actions[i].write_size);
    void *pointer = acts ? *(void *const *)args[i] : NULL;
    print_bytes(i, pointer, pointer ? actions[i].read_size : 0);
    if (pointer) memcpy(pointer, actions[i].bytes, actions[i].write_size);
  }
  fputs("]}", report);
  if (is_awaited) awaited = NO_FUNCTION;
  return is_awaited || awaited == EVERY_FUNCTION ? answer : success;
}

// The bytes from the first that changed to the last, and where they start.
static void print_change(int param) {
  int start = 0, end = BUFFER;
  if (!memcmp(buffers[param], buffers_before[param], BUFFER)) end = 0;
  while (start < end && buffers[param][start] == buffers_before[param][start]) start++;
  while (start < end && buffers[param][end - 1] == buffers_before[param][end - 1]) end--;
  fprintf(report, "%s{\"offset\":%d,\"bytes\":", param ? "," : "", start - MARGIN);
  print_bytes(0, buffers[param] + start, end - start);
  fputc('}', report);
}

int main(int, char **argv) {
  report = fopen(argv[1], "w");
  if (!report) return 3;
  fprintf(report, "{\"buffers\":%llu,\"constants\":[", (unsigned long long)(buffers[0] + MARGIN));
  print_constants(report);
  fputs("],\"layouts\":[", report);
  print_layouts(report);
  fputs("],\"has_cuda_signature\":[", report);
  print_signatures(report);
  fputs("]}\n", report);
  for (;;) {
    fflush(report);
    int function = read_number(), returns_text = read_number();
    awaited = read_number();
    memset(answer, 0, SLOT);
    read_bytes(answer);

    int param_count = read_number();
    for (int i = 0; i < param_count; i++) {
      int buffer = read_number(); // The buffer that the argument points to, if any.
      memset(buffers[i], {{ GARBAGE }}, BUFFER);
      read_bytes(buffer < 0 ? slots[i] : buffers[i] + MARGIN);
      if (buffer >= 0) *(void **)slots[i] = buffers[buffer] + MARGIN;
      memcpy(buffers_before[i], buffers[i], BUFFER);
    }
    for (int i = 0; i < MAX_PARAMS; i++) actions[i].read_size = actions[i].write_size = 0;
    for (int left = read_number(); left; left--) {
      int i = read_number();
      actions[i].read_size = read_number();
      actions[i].write_size = read_bytes(actions[i].bytes);
    }

    call_count = 0;
    memset(result, 0, SLOT);
    fputs("{\"calls\":[", report);
    alarm({{ PATIENCE_SECONDS }});
    shim_functions[function](slots, result);
    alarm(0);
    fputs("],\"result\":", report);
    const char *text = returns_text ? *(const char **)result : NULL;
    print_bytes(0, text ? (const void *)text : result, text ? strlen(text) : 8);
    fputs(",\"changes\":[", report);
    for (int i = 0; i < param_count; i++) print_change(i);
    fputs("]}\n", report);
  }
}
