# Read after gcc/Makefile. Most of GCC's files open with the same includes, and
# parsing them is a large part of the build. A file gets a precompiled header
# only if the header is exactly its opening, so the code cannot change.

here := $(dir $(lastword $(MAKEFILE_LIST)))
core := config.h system.h coretypes.h

# The objects whose source, among the files $(2), opens with the includes $(1).
opening_with = $(shell cd $(srcdir) && awk -v headers='$(1)' -f $(abspath $(here))/opening.awk $(2))

backend_objects := $(call opening_with,$(core) backend.h,*.cc rtl-ssa/*.cc)
core_objects := $(filter-out $(backend_objects),$(call opening_with,$(core),*.cc))
frontend_objects := $(call opening_with,$(core),c/*.cc cp/*.cc c-family/*.cc)

# $(1) names the header, $(2) are its includes, $(3) its users and $(4) their own flags.
define precompile
$(1).h:
	printf '#include "%s"\n' $(2) >$$@
$(1).h.gch: $(1).h | $$(generated_files)
	$$(COMPILE.base) $(4) -x c++-header $$<
$(3): | $(1).h.gch
$(foreach object,$(3),$(eval CFLAGS-$(object) += -include $(1).h))
endef

$(eval $(call precompile,opening-backend,$(core) backend.h,$(filter $(OBJS),$(backend_objects))))
$(eval $(call precompile,opening-core,$(core),$(filter $(OBJS),$(core_objects))))
$(eval $(call precompile,opening-frontend,$(core),$(filter $(ALL_HOST_FRONTEND_OBJS),$(frontend_objects)),-DIN_GCC_FRONTEND))
