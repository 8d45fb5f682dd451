/* Users' rules name this file. It has nothing left to do: every stream goes through streams.h. */
#define HIPSHIM_PER_THREAD(stream) ((void)0)
