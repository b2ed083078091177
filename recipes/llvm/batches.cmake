# Read at LLVM's project(). Most of its build goes on compiling the same headers and templates for
# each file, so once every target is defined, this has batches.py join their files.

function(compile_in_batches target)
  get_target_property(source_folder ${target} SOURCE_DIR)
  get_target_property(build_folder ${target} BINARY_DIR)
  get_target_property(sources ${target} SOURCES)
  set(plain "")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${source_folder}" NORMALIZE OUTPUT_VARIABLE path)
    if(NOT path MATCHES "\\.cpp$" OR NOT EXISTS "${path}")
      continue()
    endif()
    set(own_settings "")
    foreach(name COMPILE_DEFINITIONS COMPILE_FLAGS COMPILE_OPTIONS OBJECT_DEPENDS)
      get_property(setting SOURCE "${path}" TARGET_DIRECTORY ${target} PROPERTY ${name})
      string(APPEND own_settings "${setting}")
    endforeach()
    if(own_settings STREQUAL "")
      list(APPEND plain "${path}")
      list(REMOVE_ITEM sources "${source}")
    endif()
  endforeach()

  list(LENGTH plain count)
  if(count GREATER 2)
    file(MAKE_DIRECTORY "${build_folder}/${target}.batches")
    execute_process(
      COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/batches.py"
              "${build_folder}/${target}.batches" ${plain}
      OUTPUT_VARIABLE batches
      COMMAND_ERROR_IS_FATAL ANY)
    set_property(TARGET ${target} PROPERTY SOURCES ${sources} ${batches})
  endif()
endfunction()

function(compile_folder_in_batches folder)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    compile_in_batches(${target})
  endforeach()
  get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    compile_folder_in_batches("${child}")
  endforeach()
endfunction()

cmake_language(DEFER CALL compile_folder_in_batches "${CMAKE_SOURCE_DIR}")
