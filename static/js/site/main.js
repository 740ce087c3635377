/** What every page does. */

import "./back.js";
import "./dialogs.js";
import "./notices.js";
import "./preferences.js";
import "./premise.js";
import "./sharing.js";
import "./sockets.js";
