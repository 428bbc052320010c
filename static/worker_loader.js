// This is a worker's first script. The page names the worker after the module that it is to run.
"use strict";

importScripts(`${self.name}.js`);
// A rejected promise would not reach the page, so it is thrown again.
wasm_bindgen({ module_or_path: `${self.name}_bg.wasm` }).catch(reportError);
