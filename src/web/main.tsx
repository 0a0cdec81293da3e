import "./styles/tokens.css";
import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/app.tsx";
import { startOffline } from "./app/offline.ts";
import { steadyControls } from "./ui/steady.ts";

const container = document.getElementById("app");
if (!container) throw new Error("index.html has no #app");

createRoot(container).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
startOffline();
steadyControls();
