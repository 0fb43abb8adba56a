// Makes the bindings a core that JavaScript can call.
#include <emscripten/em_js.h>

#include "bindings/bind.hpp"

namespace lab::js {

using emscripten::EM_VAL;
using Run = EM_VAL (*)(Invoke, EM_VAL);

// clang-format off
EM_JS(void, exportCall, (EM_VAL name, Run run, Invoke invoke), {
  const enter = getWasmTableEntry(run);
  const top = stackSave();
  Module[Emval.toValue(name)] = (list) => {
    try {
      const handle = enter(invoke, Emval.toHandle(list));
      const result = Emval.toValue(handle);
      __emval_decref(handle);
      return result;
    } catch (thrown) {
      stackRestore(top);
      if (thrown.refusal) return thrown;
      throw thrown;
    }
  };
})
EM_JS_DEPS(core, "$Emval,$getWasmTableEntry,$stackSave,$stackRestore,_emval_decref")
// clang-format on

void declare(const char* signature, const char* /*about*/, Invoke invoke, val (* /*describe*/)()) {
  const Run run = [](Invoke call, EM_VAL list) {
    Arguments in(val::take_ownership(list));
    return call(in).release_ownership();
  };
  const std::string_view text = signature;
  exportCall(writeText(text.substr(0, text.find_first_of("<("))).as_handle(), run, invoke);
}

}  // namespace lab::js
