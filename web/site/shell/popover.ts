// For browsers from before 2024. The others never fetch it.
import '@oddbird/popover-polyfill';
