find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Each has a range of displays to itself, since two that look for a free one at once may pick the same.
function(window_test name script first_display)
  set(screen ${ARGN} 1280x720)
  list(GET screen 0 screen)
  add_test(NAME ${name}
    COMMAND xvfb-run --server-num=${first_display} --auto-servernum "--server-args=-screen 0 ${screen}x24 -noreset"
            ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} --verbose)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT SETPIECE_BIN_DIR=$<TARGET_FILE_DIR:setpiece> TIMEOUT 900)
endfunction()

window_test(window window_test.py 99)
window_test(keyboard-window keyboard_test.py 399 1320x760)  # With room to resize the window.
window_test(editor-window editor_test.py 199)
window_test(exchange-window exchange_test.py 299)

# The short forms of trials in tests/bench. Each starts a display of its own.
function(trial_test name)
  add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B ${PROJECT_SOURCE_DIR}/tests/bench/${name}.py ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT SETPIECE_BIN_DIR=$<TARGET_FILE_DIR:setpiece> TIMEOUT 900)
endfunction()

trial_test(kills --kills 3)
trial_test(full-disk)
trial_test(monkey --actions 60 --sitting 30)
