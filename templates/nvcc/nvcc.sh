#!/bin/sh
# {{ crate::base::marks::BANNER }}; do not edit.
HIPSHIM_TOOLKIT={{ root }} exec {{ binary }} nvcc "$@"
