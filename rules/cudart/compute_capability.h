/* Each file with kernels leaves an ELF note, in hipshim/architecture.h. Unlike a shared symbol, a note is found in a
 * library that hides its symbols or was loaded by dlopen, and before any constructor has run. */
struct hipshim_elf_note {
  uint32_t name_size, data_size, type;
};
struct hipshim_kernels_note {
  struct hipshim_elf_note header;
  char name[8];
  int32_t version;     /* 86 for compute capability 8.6. */
  int32_t start, stop; /* The section with the kernels' stubs. Each counts from its own address. */
};

/* The starts of Elf64_Phdr and dl_phdr_info, whose headers would bring thousands of macros. */
struct hipshim_segment {
  uint32_t type, flags;
  uint64_t offset, address, physical_address, file_size, size, alignment;
};
struct hipshim_loaded_file {
  const char *base, *name;
  const struct hipshim_segment *segments;
  uint16_t segment_count;
};
extern int hipshim_each_loaded_file(int (*)(struct hipshim_loaded_file *, size_t, void *), void *) __asm__("dl_iterate_phdr");

struct hipshim_versions {
  uintptr_t stub; /* The kernel that is asked about, if any. */
  int of_stub, lowest;
};

static inline void hipshim_count_kernels(const struct hipshim_kernels_note *note, struct hipshim_versions *found) {
  const uintptr_t start = (uintptr_t)&note->start + (uintptr_t)note->start, stop = (uintptr_t)&note->stop + (uintptr_t)note->stop;
  if (stop - start <= 1) return; /* One byte keeps the section from being dropped. */
  if (!found->lowest || note->version < found->lowest) found->lowest = note->version;
  if (start <= found->stub && found->stub < stop) found->of_stub = note->version;
}

static inline int hipshim_read_notes(struct hipshim_loaded_file *file, size_t size, void *found) {
  enum { NOTES = 4 };
  for (const struct hipshim_segment *segment = file->segments; segment < file->segments + file->segment_count; segment++) {
    if (segment->type != NOTES || segment->alignment != 4) continue;
    uintptr_t next = (uintptr_t)file->base + segment->address;
    for (const uintptr_t end = next + segment->size; next + sizeof(struct hipshim_kernels_note) <= end;) {
      const struct hipshim_kernels_note *note = (const struct hipshim_kernels_note *)next;
      if (note->header.name_size == sizeof note->name && !memcmp(note->name, "hipshim", sizeof note->name)) {
        hipshim_count_kernels(note, (struct hipshim_versions *)found);
      }
      next += sizeof note->header + (note->header.name_size + 3) / 4 * 4 + (note->header.data_size + 3) / 4 * 4;
    }
  }
  return 0;
}

/* With no kernel, or an unknown one, the program's lowest: the host must not pick a kernel whose body was compiled out. */
static inline int hipshim_version_of_kernel(const void *kernel) {
  struct hipshim_versions found = {0, 0, 0};
  /* In HIP a kernel's address is that of a pointer to its stub. */
  if (kernel) memcpy(&found.stub, kernel, sizeof found.stub);
  hipshim_each_loaded_file(hipshim_read_notes, &found);
  return found.of_stub ? found.of_stub : found.lowest ? found.lowest : HIPSHIM_DEFAULT_CUDA_ARCH / 10;
}

static inline int hipshim_version_of_program(void) { return hipshim_version_of_kernel(NULL); }

/* Replaces AMD's number in `answer`, unless that is what the caller wants. */
static inline void hipshim_present_version(int *answer, int version) {
#ifndef HIPSHIM_AMD_COMPUTE_CAPABILITY
  if (answer) *answer = version;
#endif
}

static inline void hipshim_present_device(int *major, int *minor) {
  const int version = hipshim_version_of_program();
  hipshim_present_version(major, version / 10);
  hipshim_present_version(minor, version % 10);
}
