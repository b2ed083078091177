# Read at LLVM's project(). Optimises only the libraries in which a compilation or a link spends
# its time. The rest serve other systems, formats and languages, or run once.

function(optimise_busy_libraries)
  set(back_end
      Support Core Analysis TransformUtils InstCombine ScalarOpts ipo CodeGen SelectionDAG
      AsmPrinter MC MCParser Object AsmParser BitReader BitstreamReader MipsCodeGen MipsDesc M68kCodeGen)
  list(TRANSFORM back_end PREPEND LLVM)
  set(front_end "")
  if(LLVM_ENABLE_PROJECTS)
    set(front_end clangBasic clangLex clangParse clangAST clangSema clangCodeGen lldELF)
    link_first(llvm-driver ${back_end} ${front_end})
  endif()
  link_first(llc ${back_end})
  link_first(opt ${back_end})

  foreach(library IN LISTS back_end front_end ITEMS LLVMTableGen)
    if(TARGET obj.${library})
      set(library obj.${library})
    endif()
    target_compile_options(${library} PRIVATE -O1)
  endforeach()
endfunction()

# The linker keeps the first copy that it meets of each inline function and template.
function(link_first program)
  set(files "")
  foreach(library IN LISTS ARGN)
    string(APPEND files ",$<TARGET_FILE:${library}>")
  endforeach()
  target_link_options(${program} PRIVATE "-Wl,--whole-archive${files},--no-whole-archive")
endfunction()

cmake_language(DEFER CALL optimise_busy_libraries)
