export {
  call,
  DONE,
  type IModelRequest,
  type IModelStep,
  type IScript,
  type ScriptStep,
} from "./scripted-model/script.ts";
export { type IScriptedModel, startScriptedModel } from "./scripted-model/scripted-model.ts";
