# Read after levels.mk. Most of GCC's files include much the same headers, and parsing them is a
# large part of the build. So each part of GCC has a header in headers/, which is precompiled.

here := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))

# The objects that can use the header $(1), of the sources $(3) that include any of $(2).
users = $(shell cd $(srcdir) && awk -v header=$(here)/headers/$(1).h -v markers='$(2)' -f $(here)/header-users.awk $(3))

# $(1) is the header, $(2) the level, $(3) the objects and $(4) their own flags.
define precompile
$(1)-$(2).h: $(here)/headers/$(1).h
	cp $$< $$@
$(1)-$(2).h.gch: $(1)-$(2).h | $$(generated_files)
	$$(COMPILE.base) $(4) -x c++-header $$<
$(3): | $(1)-$(2).h.gch
$(3): private ALL_CXXFLAGS += -include $(1)-$(2).h
endef

# A precompiled header holds its optimisation level.
at_each_level = \
    $(eval $(call precompile,$(1),hot,$(filter $(hot_objects),$(2)),$(3) $(HOT_CXXFLAGS))) \
    $(eval $(call precompile,$(1),cold,$(filter $(cold_objects),$(2)),$(3) $(COLD_CXXFLAGS)))

middle_end := $(filter $(OBJS),$(call users,middle-end,tree.h rtl.h gimple.h,*.cc rtl-ssa/*.cc))
# ubsan.cc includes a header of the front ends, which has to come before these.
# In GCC 16, gimple-lower-bitint.cc and expr.h give one name to two things.
middle_end := $(filter-out ubsan.o gimple-lower-bitint.o,$(middle_end)) $(filter gimple-match-% generic-match-%,$(OBJS))
cxx_front_end := $(call users,cxx-front-end,cp-tree.h,cp/*.cc)
c_front_end := $(call users,c-front-end,c-common.h c-tree.h,c/*.cc c-family/*.cc)
core := $(filter $(OBJS) $(OBJS-libcommon) $(OBJS-libcommon-target),$(call users,core,coretypes.h,*.cc */*.cc))

$(call at_each_level,middle-end,$(middle_end))
$(call at_each_level,cxx-front-end,$(cxx_front_end),-DIN_GCC_FRONTEND -I$(srcdir)/cp)
$(call at_each_level,c-front-end,$(c_front_end),-DIN_GCC_FRONTEND)
$(call at_each_level,core,$(filter-out $(middle_end),$(core)))
