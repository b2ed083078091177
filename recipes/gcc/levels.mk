# Read after gcc/Makefile. Optimising is most of the build, and most of GCC hardly ever runs.
# docs/benchmarks.md says how the list was chosen.

hot := \
    alias attribs auto-inc-dec bitmap builtins c-family/c-lex c-family/c-semantics c/c-objc-common calls cfg cfganal \
    cfgbuild cfgcleanup cfghooks cfgloop cfgloopanal cfgrtl cgraphunit combine cp/call cp/class cp/constexpr \
    cp/constraint cp/cp-gimplify cp/cp-objcp-common cp/cvt cp/decl cp/decl2 cp/expr cp/lambda cp/lex cp/mangle \
    cp/method cp/name-lookup cp/parser cp/pt cp/search cp/semantics cp/tree cp/typeck cprop cse cselib dbgcnt dce \
    df-core df-problems df-scan diagnostic-spec dominance domwalk dse dumpfile emit-rtl et-forest except explow \
    final fold-const fold-mem-offsets function function-abi fwprop gcse gcse-common ggc-common ggc-page gimple \
    gimple-expr gimple-fold gimple-iterator gimple-range gimple-range-cache gimple-range-edge gimple-range-fold \
    gimple-range-gori gimple-range-infer gimple-range-op gimple-range-path gimple-ssa-sccopy gimple-walk graphds \
    gtype-desc haifa-sched hash-table hooks init-regs input ipa-fnsummary ipa-free-lang-data ipa-predicate ipa-utils \
    ira ira-build ira-color ira-conflicts ira-costs ira-lives jump loop-init lra lra-assigns lra-constraints \
    lra-lives memory-block passes postreload predict profile-count range-op recog regcprop reginfo regstat reload \
    reload1 rtl rtl-ssa/blocks rtl-ssa/insns rtlanal sbitmap sched-deps sort sreal stor-layout targhooks tree \
    tree-cfg tree-cfgcleanup tree-chrec tree-dfa tree-inline tree-into-ssa tree-iterator tree-phinodes \
    tree-scalar-evolution tree-ssa tree-ssa-alias tree-ssa-ccp tree-ssa-coalesce tree-ssa-copy tree-ssa-dce \
    tree-ssa-dom tree-ssa-dse tree-ssa-forwprop tree-ssa-live tree-ssa-loop-manip tree-ssa-operands tree-ssa-pre \
    tree-ssa-propagate tree-ssa-sccvn tree-ssa-scopedtables tree-ssa-structalias tree-ssa-threadbackward \
    tree-ssa-threadedge tree-ssa-uninit tree-ssanames value-pointer-equiv value-query value-range \
    value-range-storage value-relation var-tracking warning-control wide-int
# These are new in GCC 16.
hot += ext-dce gcc-diagnostic-spec gimple-ssa-pta-constraints late-combine pta-andersen

hot_objects := $(filter $(hot:=.o) $(out_object_file),$(ALL_HOST_OBJS))
cold_objects := $(filter-out $(hot_objects),$(ALL_HOST_OBJS))

$(hot_objects): private ALL_CXXFLAGS += $(HOT_CXXFLAGS)
$(cold_objects): private ALL_CXXFLAGS += $(COLD_CXXFLAGS)

# The linker keeps the first copy of an inline function, so it must meet the hot files first.
hot_first = $(filter $(hot_objects),$(1)) $(filter-out $(hot_objects),$(1))
C_OBJS := $(call hot_first,$(C_OBJS))
CXX_OBJS := $(call hot_first,$(CXX_OBJS))
cc1$(exeext) cc1plus$(exeext) lto1$(exeext): private ALL_LINKERFLAGS += $(filter $(hot_objects),$(OBJS))
