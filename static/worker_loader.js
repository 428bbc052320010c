// A worker's first script. A rejected promise would not reach the page, so it is thrown again.
"use strict";

importScripts("worker.js");
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);
