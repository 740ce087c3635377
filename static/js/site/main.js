/** What every page does. */

import "./back.js";
import "./dialogs.js";
import "./morphing.js";
import "./notices.js";
import "./preferences.js";
import "./premise.js";
import "./settings.js";
import "./sharing.js";
import "./sockets.js";
import "./tremor.js";
import "./tucked.js";
import "./visitor.js";
import "./way-back.js";
import "./zone.js";
