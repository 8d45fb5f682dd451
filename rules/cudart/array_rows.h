/* A run of bytes in an array, as a rectangle: a part of one row, or whole rows. */
static inline cudaError_t hipshim_rectangle(struct cudaChannelFormatDesc channel, size_t elements_in_row, size_t offset,
                                            size_t count, size_t *width, size_t *height) {
  const size_t row = elements_in_row * (size_t)(channel.x + channel.y + channel.z + channel.w) / 8;
  const int is_in_one_row = offset + count <= row;
  if (!is_in_one_row && (!row || offset || count % row)) return cudaErrorNotSupported;
  *width = is_in_one_row ? count : row;
  *height = is_in_one_row ? 1 : count / row;
  return cudaSuccess;
}
