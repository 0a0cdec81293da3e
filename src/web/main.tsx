import "./styles/tokens.css";
import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/app.tsx";
import { startOffline } from "./app/offline.ts";
import { steadyControls } from "./ui/steady.ts";

// too-old.js has removed it from a browser that can't run the app.
const container = document.getElementById("app");

if (container) {
  createRoot(container).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  startOffline();
  steadyControls();
}
