// Components that are built from the disk package.
package website
