import "../calls/reminders.js";
import "../search-page/background.js";
