cmake_minimum_required(VERSION 3.25)
project(likelihood_lab LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Boost is used as headers only, so the host's copy serves the WASM build too.
find_path(BOOST_HEADERS boost/math/special_functions/beta.hpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# No fused multiply-adds, so that native and WASM arithmetic round alike.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -ffp-contract=off)
if(EMSCRIPTEN)
  # Embeds download the core, so it is built for size. Only the loops over much data are built for speed, below.
  add_compile_options(-Oz -msimd128 -fno-rtti -flto)
  # C++ cannot throw, but its destructors run when JavaScript does, which is how a call that runs out of memory ends.
  add_compile_options(-fwasm-exceptions -fno-cxx-exceptions "SHELL:-Xclang -fexceptions")
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0 BOOST_MATH_NO_EXCEPTIONS)
else()
  add_compile_options(-Werror -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/cpp/bindings/")
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC cpp)
target_include_directories(core SYSTEM PUBLIC ${BOOST_HEADERS})
target_compile_definitions(core PUBLIC BOOST_MATH_STANDALONE)

if(EMSCRIPTEN)
  file(GLOB fast_sources cpp/network/*.cpp cpp/models/*/*.cpp cpp/distributions/*_search.cpp cpp/numeric/moments.cpp
    cpp/numeric/tally.cpp cpp/numeric/vector_loops.cpp cpp/numeric/median.cpp cpp/numeric/gram_schmidt.cpp
    cpp/numeric/observations.cpp cpp/bayes/polynomial.cpp)
  # These spend their time in the others.
  list(FILTER fast_sources EXCLUDE REGEX "/(alphabet|corpus|language_model|letter_counts|(de)?compressor)[.]cpp$")
  set_source_files_properties(${fast_sources} PROPERTIES COMPILE_OPTIONS -O3)

  # Each file of bindings is compiled once, whichever cores take it.
  file(GLOB convert_sources CONFIGURE_DEPENDS cpp/bindings/convert/*.cpp)
  add_library(convert OBJECT ${convert_sources})
  add_library(exports OBJECT cpp/bindings/main/core.cpp)
  file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  foreach(source ${binding_sources})
    cmake_path(GET source STEM name)
    add_library(${name}_bindings OBJECT ${source})
    list(APPEND all_bindings ${name}_bindings)
  endforeach()
  foreach(objects convert exports ${all_bindings})
    target_link_libraries(${objects} PRIVATE core)
  endforeach()

  function(add_wasm name)
    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${ARGN} convert core)
    # The glue is handed its bytes, so the same file runs in Node and in browsers.
    target_link_options(${name} PRIVATE
      -msimd128 -fno-rtti -flto --no-entry
      -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary -sFILESYSTEM=0
      -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc)
  endfunction()

  # Not a core: the build asks it for the types of the calls.
  add_wasm(describe ${all_bindings} embind)
  target_sources(describe PRIVATE cpp/bindings/main/describe.cpp)
  target_link_options(describe PRIVATE -O1)

  # A light core lists its files of bindings and its families. The one that lists none has them all.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS web/engine/cores.json)
  file(READ web/engine/cores.json cores)
  string(JSON count LENGTH ${cores})
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    string(JSON name MEMBER ${cores} ${index})
    string(JSON light LENGTH ${cores} ${name})
    if(NOT light)
      add_wasm(${name} exports ${all_bindings} embind)
      # Only this core holds data between calls, and so can fill up. The others drop the code that unwinds a call.
      target_link_options(${name} PRIVATE -Wl,-mllvm,-wasm-enable-eh -Wl,-mllvm,-exception-model=wasm)
      continue()
    endif()
    foreach(key bindings families)
      string(JSON json GET ${cores} ${name} ${key})
      string(REGEX MATCHALL "[A-Za-z_]+" ${key} ${json})
    endforeach()
    list(TRANSFORM bindings APPEND _bindings)
    # It holds no classes, so of Embind it needs only val, which is all JavaScript.
    add_wasm(${name} exports ${bindings} -lembind.js -lemval.js)
    # Its own copy of the table of families takes the place of the library's.
    target_sources(${name} PRIVATE cpp/distributions/families.cpp)
    list(JOIN families , families)
    target_compile_definitions(${name} PRIVATE LAB_FAMILIES=${families})
    # This also links a log and a pow that need no tables, and that may differ from the others in the last bit.
    target_link_options(${name} PRIVATE -Oz)
  endforeach()
else()
  find_package(Catch2 3 REQUIRED)
  file(GLOB test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
  add_executable(core_tests ${test_sources})
  target_link_libraries(core_tests PRIVATE core Catch2::Catch2WithMain)
  enable_testing()
  add_test(NAME core COMMAND core_tests)
endif()
