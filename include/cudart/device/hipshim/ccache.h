/* ccache's direct mode cannot see the environment, which chooses the GPU and the compiler. It gives way to a header that
 * mentions __TIME__, as this one has now done. */
