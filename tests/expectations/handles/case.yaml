cuda:
  - version: 1.0.0
    types:
      cuxStatus: {enum: {CUX_OK: 0, CUX_NO: 1, CUX_BAD: 2}}
      struct cuxContext: opaque
      cuxHandle: {alias: struct cuxContext *}
      cuxPlan: {alias: int}
    functions:
      - cuxStatus cuxCreate(cuxHandle *handle)
      - cuxStatus cuxPlanCreate(cuxHandle handle, cuxPlan *plan)
      - cuxStatus cuxPlanRun(cuxPlan plan)
      - cuxStatus cuxPlanDestroy(cuxPlan plan)
hip:
  - version: 1.0.0
    types:
      hipxStatus: {enum: {HIPX_OK: 0, HIPX_BAD: 5, HIPX_NO: 6}}
      hipxHandle: {alias: void *}
      struct hipxPlanData: opaque
      hipxPlan: {alias: struct hipxPlanData *}
    functions:
      - hipxStatus hipxCreate(hipxHandle *handle)
      - hipxStatus hipxPlanCreate(hipxHandle handle, hipxPlan *plan)
      - hipxStatus hipxPlanRun(hipxPlan plan)
      - hipxStatus hipxPlanDestroy(hipxPlan plan)
